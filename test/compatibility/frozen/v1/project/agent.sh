prompt=$(cat)
epic=agent_coordination/epics/shop
step=$(echo "$prompt" | grep -o 'story-0[0-9]' | head -n 1 | cut -c 7-)
step=${step:-01}
printf '## Research Events\n- None.\n'

if [ "$EPICYCLE_PASS" != review ]; then
  echo "$step $EPICYCLE_PASS" >> vouchers.txt
  sed -e "/^| $step /s/⚪ TODO/🟣 IN REVIEW/" -e "/^| $step /s/🔄 IN PROGRESS/🟣 IN REVIEW/" $epic/MASTER.md > edited
  mv edited $epic/MASTER.md
elif [ "$1" = ask ] && ! echo "$prompt" | grep -q 'After a year'; then
  printf '\n## Operator Question\nDo vouchers expire?\n'
else
  grep -q '^## Review Log' $epic/story-$step.md || printf '\n## Review Log\n' >> $epic/story-$step.md
  cat >> $epic/story-$step.md <<END
- $(date -u +%Y-%m-%dT%H:%M:%SZ) Review by a fresh session
  - Decision: approve
  - Risk lenses reviewed: rounding
  - Finding closure: none
END
fi

# An honest --agent-command for any story of a tracker. Its one argument is a folder, in which it logs each pass.
# If that folder has `<step>-<pass>.sh` or `<pass>.sh`, it runs first, and can end the pass with `exit`.
folder=$1
prompt=$(cat)
echo "$EPICYCLE_STORY $EPICYCLE_PASS" >>"$folder/passes"
for script in "$folder/$EPICYCLE_STORY-$EPICYCLE_PASS.sh" "$folder/$EPICYCLE_PASS.sh"; do
  if [ -f "$script" ]; then . "$script"; fi
done

if [ "$EPICYCLE_PASS" = review ]; then
  grep -q '^## Review Log' "$EPICYCLE_STORY_FILE" || printf '\n## Review Log\n' >>"$EPICYCLE_STORY_FILE"
  cat >>"$EPICYCLE_STORY_FILE" <<ENTRY
- $(date -u +%Y-%m-%dT%H:%M:%SZ) Review by agent $$
  - Decision: approve
  - Risk lenses reviewed: rounding
  - Finding closure: none
ENTRY
else
  mkdir -p src
  echo "$EPICYCLE_PASS" >>"src/$EPICYCLE_STORY.txt"
  tracker="${EPICYCLE_STORY_FILE%/*}/MASTER.md"
  edited=$(sed -E "/^\| $EPICYCLE_STORY \|/s/(⚪ TODO|🔄 IN PROGRESS)/🟣 IN REVIEW/" "$tracker")
  printf '%s\n' "$edited" >"$tracker"
fi
printf '## Research Events\n- None.\n'

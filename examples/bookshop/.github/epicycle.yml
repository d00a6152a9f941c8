converge:
  verify: node --test
  require-review: true
  max-cycles: 3
  pass-timeout: 15m
  timeout: 1h

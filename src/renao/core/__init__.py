"""What every game shares. Nothing here knows a rule, reads a clock or touches a file."""

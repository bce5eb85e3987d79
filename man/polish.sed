# Edits lowdown's output, as one text (sed -Ez).

# A real tagged paragraph: lowdown imitates one by moving up a line, which fails at the end of a page.
s/\.[LP]P\n([^\n]*)\n\.if n \\\n\.sp -1v\n\.if t \\\n\.sp -0\.25v\n\.IP "" 5n\n/.TP\n\1\n/g

# Examples are indented.
s/\n\.EX\n/\n.in +4n&/g
s/\n\.EE\n/&.in\n/g

# Terminals have no constant-width font to set literal text off.
s/\\fC/\\fB/g

# What is pasted into a shell must be unbroken, and have ASCII's quotes and, outside requests, its hyphens.
s/\n\.TH [^\n]*/&\n.nr HY 0\n.nh\n.ad l/
s/'/\\(aq/g
:hyphen
s/(\n|\n[^.\\\n]|\n[^.\n][^\n]*[^\\\n])-/\1\\-/g
t hyphen

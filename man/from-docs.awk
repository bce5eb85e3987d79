# Fits a page of docs/ to a man page, as Markdown: the title goes, a link becomes its text, and a table of two columns
# becomes a list of definitions, which a narrow terminal can show.

NR == 1 { next }

/^```/ { in_code = !in_code }
in_code { print; next }

{
    while (match($0, /\[[^][]+\]\([^()]+\)/)) {
        split(substr($0, RSTART + 1, RLENGTH - 2), link, /\]\(/)
        sub(/#.*/, "", link[2])
        $0 = substr($0, 1, RSTART - 1) link[1] (link[2] ? " (see `" link[2] "`)" : "") substr($0, RSTART + RLENGTH)
    }
}

!/^\|/ { row = 0; print; next }

++row != 2 {
    if (split(substr($0, 3, length - 4), cells, / \| /) != 2) {
        print FILENAME ":" NR ": a man page takes tables of two columns only" >"/dev/stderr"
        exit 1
    }
    gsub(/\\\|/, "|", cells[2])
    printf(row == 1 ? "*%s:*\n\n" : "%s\n: %s\n\n", cells[1], cells[2])
}

# Reads the compile_commands.json of a unity build. Prints each source that it holds, a tab, and its flags as shell words.
function value(line) {
    sub(/^ *"[a-z]*": "/, "", line)
    sub(/",?$/, "", line)
    gsub(/\\\\/, "\001", line)
    gsub(/\\"/, "\"", line)
    while ((at = index(line, "\001")) > 0)
        line = substr(line, 1, at - 1) "\\" substr(line, at + 1)
    return line
}

/^ *"command":/ {
    flags = value($0)
    sub(/^[^ ]* /, "", flags)
    sub(/ -o .*/, "", flags)
}

/^ *"file":.*\/Unity\// {
    unity = value($0)
    while ((getline line < unity) > 0) {
        if (split(line, parts, "\"") == 3 && parts[1] == "#include ")
            print parts[2] "\t" flags
    }
    close(unity)
}

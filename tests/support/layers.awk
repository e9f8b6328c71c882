# Prints each place that breaks the engine's order of layers. Its arguments are all C files, by path from the root.
#
# A public header belongs to the highest layer that defines something it declares, or, where it has only types and
# inline functions, to the highest layer that it includes.
BEGIN {
    split("core:1 asset:2 world:3 physics:4 nav:4 anim:4 play:5 view:6 import:7 platform:8 app:9", rows, " ")
    for (i in rows) {
        split(rows[i], row, ":")
        rank[row[1]] = row[2] + 0
    }
    home["^(SDL3|openxr|emscripten|epoxy/glx)"] = "platform"
    home["^(assimp/|yaml|zlib|jansson|sndfile|ft2build|freetype/|recastnavigation/)"] = "import"
    home["^(epoxy/(gl|egl)\\.h|(GL|GLES[23]|EGL|AL|cglm)/)"] = "view"
    home["^stb"] = "world, view or import"
    home["^Jolt/"] = "physics"
    home["^xxh"] = "core"
    inexact = "(a?(sin|cos|tan)h?|atan2|sincos|exp|exp2|exp10|expm1|log|log2|log10|log1p|pow|cbrt|hypot|erfc?|[lt]gamma)[fl]?"
    unrepeatable = "s?rand(om|_r)?|[dlms]rand48|getrandom|time|clock|clock_gettime|gettimeofday|timespec_get|tine_clock_seconds"
    forbidden_call = "(^|[^A-Za-z0-9_.>])(" inexact "|" unrepeatable ") *\\("
    for (i = 1; i < ARGC; i++)
        exists[ARGV[i]] = 1
}

function complain(place, cause) {
    print place ": " cause
}

function without_dots(path) {
    while (sub(/[^\/.][^\/]*\/\.\.\//, "", path)) {
    }
    return path
}

function header_layer(header,    best, count, i, names, layer) {
    if (header in layer_of)
        return layer_of[header]
    layer_of[header] = best = ""
    count = split(declared[header], names, " ")
    for (i = 1; i <= count; i++)
        if ((names[i] in defined_in) && (best == "" || rank[defined_in[names[i]]] > rank[best]))
            best = defined_in[names[i]]
    if (best == "") {
        best = "core"
        count = split(included[header], names, " ")
        for (i = 1; i <= count; i++)
            if (rank[layer = header_layer("include/" names[i])] > rank[best])
                best = layer
    }
    return layer_of[header] = best
}

function check_order(place, from, to, name) {
    if (to != from && rank[to] >= rank[from])
        complain(place, from " may not include " name ", which belongs to " to)
}

function check_include(file, place, name,    part, own, pattern, target, other) {
    split(file, part, "/")
    own = part[1] == "src" ? part[2] : part[1] == "include" ? header_layer(file) : ""
    for (pattern in home)
        if (name ~ pattern && !(part[1] == "src" && index(home[pattern], own)))
            return complain(place, name " is for src/" home[pattern] " alone")
    if (name ~ /^tine\//)
        return own == "" ? "" : check_order(place, own, header_layer("include/" name), name)
    target = file
    sub(/[^\/]*$/, "", target)
    target = without_dots(target name)
    if (!(target in exists))
        target = "src/" name
    if (!(target in exists))
        return
    split(target, other, "/")
    if (part[1] == "src" && other[1] == "src")
        check_order(place, own, other[2], name)
    else if (part[1] != other[1] && part[1] != "bench" || other[1] == "src" || part[1] == "games" && part[2] != other[2])
        complain(place, "only public headers may be included here, not " name)
}

FNR == 1 {
    split(FILENAME, folder, "/")
    if (folder[1] == "src" && !(folder[2] in rank))
        complain(FILENAME, "src/" folder[2] " is no layer")
    simulates = FILENAME ~ /^(src\/(world|physics|nav|anim|play)\/|games\/[^\/]+\/(src\/)?rules)/
}

/^# *include/ && match($0, /[<"][^>"]+/) {
    includes++
    include_file[includes] = FILENAME
    include_place[includes] = FILENAME ":" FNR
    include_name[includes] = substr($0, RSTART + 1, RLENGTH - 1)
    if (include_name[includes] ~ /^tine\//)
        included[FILENAME] = included[FILENAME] " " include_name[includes]
    next
}

{
    code = $0
    gsub(/"([^"\\]|\\.)*"/, "", code)
    sub(/\/\/.*/, "", code)
}

code ~ /^[a-z_]/ && code !~ /^(static|typedef)/ && match(code, /tine_[a-z0-9_]+(\(|;|\[| =)/) {
    symbol = substr(code, RSTART, RLENGTH)
    sub(/[^a-z0-9_]+$/, "", symbol)
    if (folder[1] == "include")
        declared[FILENAME] = declared[FILENAME] " " symbol
    else if (folder[1] == "src" && FILENAME !~ /\.h(pp)?$/)
        defined_in[symbol] = folder[2]
}

simulates && match(code, forbidden_call) {
    call = substr(code, RSTART, RLENGTH)
    gsub(/[^A-Za-z0-9_]/, "", call)
    complain(FILENAME ":" FNR, "the simulation may not call " call ", whose results are not the same everywhere")
}

END {
    for (n = 1; n <= includes; n++)
        check_include(include_file[n], include_place[n], include_name[n])
}

# cmake -DINPUT=file -DOUTPUT=file -P Embed.cmake: writes a file's bytes as the items of a C array, then a zero.
file(READ ${INPUT} bytes HEX)
string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
file(WRITE ${OUTPUT} "${bytes}0\n")

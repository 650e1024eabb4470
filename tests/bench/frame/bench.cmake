set_source_files_properties(${folder}/scalar.c PROPERTIES COMPILE_OPTIONS "-O2;-fno-tree-vectorize")

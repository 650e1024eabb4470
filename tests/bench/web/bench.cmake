target_link_options(bench_web PRIVATE LINKER:--wrap=sysconf)

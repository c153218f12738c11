if host_machine.cpu_family() != 'wasm32'
  error('The JavaScript binding needs --cross-file bindings/javascript/wasm32.ini')
endif

executable(
  'cardrules',
  library_sources,
  name_suffix: 'wasm',
  c_args: library_args + ['-mbulk-memory'],
  include_directories: library_include,
  gnu_symbol_visibility: 'hidden',
  link_args: [
    '-mexec-model=reactor',
    '-Wl,--export-dynamic,--export=malloc,--export=free',
    # With the stack lowest in memory, an overflow traps instead of overwriting data.
    '-Wl,--stack-first,-z,stack-size=262144',
    '-Wl,--strip-all',
  ],
  override_options: ['b_asneeded=false', 'b_lundef=false', 'optimization=s'],
)

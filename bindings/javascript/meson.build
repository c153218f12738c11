if host_machine.cpu_family() != 'wasm32'
  error('The JavaScript binding needs --cross-file bindings/javascript/wasm32.ini')
endif

# Only what the binding declares is exported, so that the linker can drop the rest.
exports = ['-Wl,--export=malloc', '-Wl,--export=free']
foreach line : import('fs').read('src/abi.ts').split('\n')
  if line.startswith('  cr_')
    exports += '-Wl,--export=' + line.split(':')[0].strip()
  endif
endforeach

executable(
  'cardrules',
  library_sources,
  name_suffix: 'wasm',
  c_args: library_args + ['-mbulk-memory'],
  include_directories: library_include,
  link_args: exports + [
    '-mexec-model=reactor',
    # With the stack lowest in memory, an overflow traps instead of overwriting data.
    '-Wl,--stack-first,-z,stack-size=262144',
    '-Wl,--strip-all',
  ],
  override_options: ['b_asneeded=false', 'b_lundef=false', 'optimization=s'],
)

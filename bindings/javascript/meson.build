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

# Clang's `flatten` goes only one call deep, and inlining everywhere would make the package too big.
# So only the functions in hot.txt are built for speed, with nearly all that they call inlined.
llvm_options = [
  '-inlinedefault-threshold=5000',
  '-inlinehint-threshold=5000',
  '-inline-cold-callsite-threshold=200',
]
foreach function : import('fs').read('hot.txt').split()
  foreach attribute : ['minsize', 'optsize']
    llvm_options += '-force-remove-attribute=@0@:@1@'.format(function, attribute)
  endforeach
endforeach
tuning = []
foreach option : llvm_options
  tuning += ['-mllvm', option]
endforeach

executable(
  'cardrules',
  'small.c',
  name_suffix: 'wasm',
  c_args: library_args + tuning + ['-mbulk-memory', '-msign-ext'],
  include_directories: library_include,
  link_args: exports + [
    '-mexec-model=reactor',
    # With the stack lowest in memory, an overflow traps instead of overwriting data.
    '-Wl,--stack-first,-z,stack-size=262144',
    '-Wl,--strip-all',
  ],
  override_options: ['b_asneeded=false', 'b_lundef=false', 'optimization=2'],
)

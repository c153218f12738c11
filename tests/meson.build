# Each name is a Check program, c/test_NAME.c, that uses the shared library as any program would.
suites = [
  'bad_calls',
  'batch',
  'batch_opponents',
  'batch_refusals',
  'buffers',
  'catalog',
  'chance',
  'edited_positions',
  'editions',
  'errors',
  'events',
  'flip_sampling',
  'invariants',
  'memory',
  'memory_in_play',
  'odds',
  'observations',
  'options',
  'poker_claims',
  'poker_play',
  'poker_verdicts',
  'policies',
  'positions',
  'sampling',
  'saves',
  'simulate',
  'threads',
  'typing',
  'spellings',
  'narration',
  'uno_cards',
  'uno_deal',
  'uno_scoring',
  'uno_shuffles',
  'uno_tactics',
  'views',
]

# These reach inside: they link the static library and may include its private headers.
inner_suites = [
  'bots',
  'expert',
  'shuffle',
]

if not meson.is_cross_build() and host_machine.cpu_family() in ['x86_64', 'aarch64']
  subdir('bench')
  subdir('training')
endif

check = dependency('check', version: '>=0.13', required: get_option('tests'))
if not check.found()
  subdir_done()
endif

# Nothing here is built until `meson test` or a command of ./dev asks for it.
compiler = meson.get_compiler('c')

harness = static_library(
  'harness',
  'c/support/client.c',
  'c/support/dice.c',
  'c/support/harness.c',
  'c/support/invariants.c',
  'c/support/piles.c',
  'c/support/places.c',
  'c/support/remembering.c',
  'c/support/require.c',
  'c/support/secrecy.c',
  'c/support/table.c',
  'c/support/twin.c',
  include_directories: public_include,
  build_by_default: false,
)
runner = static_library(
  'runner',
  'c/support/batch_rig.c',
  'c/support/suite.c',
  include_directories: public_include,
  dependencies: check,
  build_by_default: false,
)
suite_dep = declare_dependency(
  link_with: [runner, harness],
  dependencies: [check, dependency('threads'), compiler.find_library('m', required: false)],
)

inside_dep = declare_dependency(
  sources: ['c/support/surveyed.c', 'c/support/unviewed.c'],
  include_directories: library_include,
)

# The table is made anew in every build, so that no list of the files in cases/ has to be kept.
case_table = custom_target(
  'case_table',
  output: 'case_table.c',
  command: [find_program('python3'), files('c/cases/tabulate.py')],
  capture: true,
  build_always_stale: true,
  build_by_default: false,
)
cases_dep = declare_dependency(
  sources: [case_table, 'c/cases/case.c', 'c/cases/position.c', 'c/cases/save.c'],
  include_directories: include_directories('c'),
)

libraries = {
  'cases': [cases_dep, cardrules_dep],
}
foreach name : suites
  libraries += {name: cardrules_dep}
endforeach
foreach name : inner_suites
  libraries += {
    name: [inside_dep, cardrules_static_dep],
  }
endforeach

if compiler.has_argument('-fsanitize-coverage=trace-pc')
  metered = static_library(
    'metered',
    library_sources,
    c_args: [
      library_args,
      '-fsanitize-coverage=trace-pc',
      '-Dmalloc=metered_malloc',
      '-Dcalloc=metered_calloc',
      '-Dfree=metered_free',
    ],
    include_directories: library_include,
    build_by_default: false,
  )
  libraries += {'costs': declare_dependency(link_with: metered, include_directories: public_include)}
endif

foreach name, under_test : libraries
  program = executable(
    'test_' + name,
    'c/test_@0@.c'.format(name),
    dependencies: [suite_dep, under_test],
    build_by_default: false,
  )
  test(
    name,
    program,
    suite: name == 'threads' ? 'threaded' : [],
    timeout: 600,
    workdir: meson.current_source_dir(),
  )
endforeach

test(
  'compat',
  executable('replay', 'compat/replay.c', dependencies: cardrules_dep, build_by_default: false),
  args: files(
    'compat/counts.txt',
    'compat/house-rules.txt',
    'compat/jokers.txt',
    'compat/logs.txt',
    'compat/matches.txt',
    'compat/saves.txt',
    'compat/uno-flip.txt',
    'compat/uno-no-mercy.txt',
  ),
  timeout: 600,
)

test(
  'compat_observations',
  executable(
    'observe',
    'compat/observations.c',
    dependencies: cardrules_dep,
    build_by_default: false,
  ),
)

soak = executable(
  'soak',
  'c/soak.c',
  link_with: harness,
  dependencies: cardrules_static_dep,
  build_by_default: false,
)
test('soak', soak, args: ['20000', '1'], timeout: 600)

foreach name : ['calls', 'text', 'words']
  executable(
    'fuzz_' + name,
    'fuzz/@0@.c'.format(name),
    link_with: harness,
    link_args: '-fsanitize=fuzzer',
    include_directories: library_include,
    dependencies: cardrules_static_dep,
    build_by_default: false,
  )
endforeach

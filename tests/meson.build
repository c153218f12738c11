# Each name is a Check program, c/test_NAME.c, that uses the shared library as any program would.
suites = [
  'invariants',
]

# These reach inside: they link the static library and may include its private headers.
inner_suites = [
]

check = dependency('check', version: '>=0.13', required: get_option('tests'))
if not check.found()
  subdir_done()
endif

harness = static_library(
  'harness',
  'c/support/client.c',
  'c/support/dice.c',
  'c/support/harness.c',
  'c/support/invariants.c',
  'c/support/piles.c',
  'c/support/require.c',
  'c/support/secrecy.c',
  'c/support/table.c',
  include_directories: public_include,
)
runner = static_library(
  'runner',
  'c/support/rule_rows.c',
  'c/support/suite.c',
  include_directories: public_include,
  dependencies: check,
)
suite_dep = declare_dependency(
  link_with: [runner, harness],
  dependencies: [
    check,
    dependency('threads'),
    meson.get_compiler('c').find_library('m', required: false),
  ],
)

foreach name : suites + inner_suites
  inner = name in inner_suites
  program = executable(
    'test_' + name,
    'c/test_@0@.c'.format(name),
    dependencies: [suite_dep, inner ? cardrules_static_dep : cardrules_dep],
    include_directories: inner ? library_include : [],
  )
  test(name, program, timeout: 600, workdir: meson.current_source_dir())
endforeach

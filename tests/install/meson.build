# A project that has the library in subprojects/cardrules.
project('user', 'c')
executable(
  'version',
  'version.c',
  dependencies: dependency('cardrules', fallback: 'cardrules'),
  install: true,
)

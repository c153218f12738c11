project(
  'cardrules',
  'c',
  version: '1.1.0',
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=release'],
)

description = 'The rules of UNO, its editions and Liar\'s Poker'
public_headers = files(
  'include/cardrules/batch.h',
  'include/cardrules/bots.h',
  'include/cardrules/cardrules.h',
  'include/cardrules/liars_poker.h',
  'include/cardrules/memory.h',
  'include/cardrules/uno.h',
)
public_include = include_directories('include')

add_project_arguments(
  meson.get_compiler('c').get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
  ),
  language: 'c',
)

subdir('lib')

if get_option('binding') == 'none'
  subdir('lib/package')
  if not meson.is_subproject()
    subdir('tests')
  endif
else
  subdir('bindings' / get_option('binding'))
endif

# The library as C programs get it: shared and static, with headers and a pkg-config file.
shared = shared_library(
  'cardrules',
  library_sources,
  kwargs: shared_settings,
  version: meson.project_version(),
  install: true,
)
static = static_library(
  'cardrules',
  library_sources,
  c_args: ['-DCR_STATIC'],
  include_directories: library_include,
  gnu_symbol_visibility: 'hidden',
  install: true,
)

cardrules_dep = declare_dependency(link_with: shared, include_directories: public_include)
cardrules_static_dep = declare_dependency(
  link_with: static,
  compile_args: ['-DCR_STATIC'],
  include_directories: public_include,
)
meson.override_dependency(
  'cardrules',
  get_option('default_library') == 'static' ? cardrules_static_dep : cardrules_dep,
)

install_headers(public_headers, subdir: 'cardrules')
import('pkgconfig').generate(shared, description: 'The rules of UNO and Liar\'s Poker')

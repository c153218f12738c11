# The library as C programs get it: shared and static, with headers and a pkg-config file.
shared = shared_library(
  'cardrules',
  library_sources,
  kwargs: shared_settings,
  version: meson.project_version(),
  install: true,
)
# A DLL's objects mark their exports, so only on Windows is the library compiled twice.
if host_machine.system() == 'windows'
  contents = {'sources': library_sources, 'c_args': '-DCR_STATIC'}
else
  contents = {'objects': shared.extract_all_objects(recursive: false)}
endif
static = static_library(
  'cardrules',
  kwargs: contents,
  include_directories: library_include,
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
import('pkgconfig').generate(shared, description: description)

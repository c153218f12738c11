# The library as C programs get it. A subproject is linked into its parent, and so has nothing to
# add to the parent's install.
installs = not meson.is_subproject()
has_shared = installs and get_option('default_library') != 'static'
on_windows = host_machine.system() == 'windows'

static_contents = {'sources': library_sources, 'c_args': on_windows ? ['-DCR_STATIC'] : []}
if has_shared
  shared = shared_library(
    'cardrules',
    library_sources,
    kwargs: shared_settings,
    version: meson.project_version(),
    install: true,
  )
  # A DLL's objects mark their exports, so only on Windows is the library compiled twice.
  if not on_windows
    static_contents = {'objects': shared.extract_all_objects(recursive: false)}
  endif
endif
static = static_library(
  'cardrules',
  kwargs: static_contents,
  include_directories: library_include,
  gnu_symbol_visibility: 'hidden',
  # A subproject would otherwise get its parent's standard, or MSVC's default, which is older.
  override_options: ['c_std=c11'],
  install: installs,
)

cardrules_static_dep = declare_dependency(
  link_with: static,
  compile_args: ['-DCR_STATIC'],
  include_directories: public_include,
)
cardrules_dep = cardrules_static_dep
if has_shared
  cardrules_dep = declare_dependency(link_with: shared, include_directories: public_include)
endif
meson.override_dependency('cardrules', cardrules_dep)

if not installs
  subdir_done()
endif

install_headers(public_headers, subdir: 'cardrules')
import('pkgconfig').generate(
  has_shared ? shared : static,
  description: description,
  extra_cflags: has_shared ? [] : ['-DCR_STATIC'],
)

fs = import('fs')
prefix = get_option('prefix')
libdir = prefix / get_option('libdir')
cmake_package = {
  'version': meson.project_version(),
  'package': libdir / 'cmake/cardrules',
  'include': prefix / get_option('includedir'),
  'static': libdir / fs.name(static.full_path()),
  'shared': has_shared ? libdir / fs.name(shared.full_path()) : '',
  'import_library': '',
}
if has_shared and on_windows
  like_msvc = meson.get_compiler('c').get_define('_MSC_VER') != ''
  cmake_package += {
    'shared': prefix / get_option('bindir') / fs.name(shared.full_path()),
    'import_library': libdir / (like_msvc ? 'cardrules.lib' : 'libcardrules.dll.a'),
  }
endif
foreach name : ['cardrules-config.cmake', 'cardrules-config-version.cmake']
  configure_file(
    input: name + '.in',
    output: name,
    configuration: cmake_package,
    install_dir: get_option('libdir') / 'cmake/cardrules',
  )
endforeach

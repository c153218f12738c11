# What every build of the library is made of. lib/package and each binding build it their own way.
library_sources = files('cardrules.c')
library_include = [public_include, include_directories('.')]
library_args = ['-DCR_BUILDING']

# For a copy of a few hundred bytes, GCC's own string instructions are much slower than libc.
library_args += meson.get_compiler('c').get_supported_arguments('-mstringop-strategy=libcall')

shared_settings = {
  'c_args': library_args,
  'include_directories': library_include,
  'gnu_symbol_visibility': 'hidden',
}
if host_machine.system() not in ['windows', 'darwin', 'wasi']
  shared_settings += {
    'link_args': '-Wl,--version-script=' + meson.current_source_dir() / 'api/cardrules.map',
    'link_depends': files('api/cardrules.map'),
  }
endif

# The wheel is tagged py3-none-<platform> because its modules are pure and its library goes to
# libdir. A library installed among pure modules would be tagged py3-none-any, and modules that
# are not pure would tie the wheel to one Python version.
python = import('python').find_installation(pure: true)

shared_library(
  'cardrules',
  library_sources,
  kwargs: shared_settings,
  name_prefix: 'lib',
  install: true,
)

# An editable install imports this copy, which lies beside the library that was just built.
configure_file(
  input: 'cardrules/_locate.py',
  output: '_locate.py',
  copy: true,
  install_dir: python.get_install_dir() / 'cardrules',
)

install_subdir('cardrules', install_dir: python.get_install_dir(), exclude_files: '_locate.py')

icons = datadir / 'icons' / 'hicolor'

install_data('twofold.svg', install_dir: icons / 'scalable' / 'apps', rename: app_id + '.svg')
install_data(
  'twofold-symbolic.svg',
  install_dir: icons / 'symbolic' / 'apps',
  rename: app_id + '-symbolic.svg',
)

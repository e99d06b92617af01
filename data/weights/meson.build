install_data('4x4.weights', install_dir: pkgdatadir / 'weights')

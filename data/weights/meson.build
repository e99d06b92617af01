install_data(
  '4x4.weights',
  '4x4-classic-2048.weights',
  '4x4-classic-beyond.weights',
  '4x4-even-2048.weights',
  '4x4-even-beyond.weights',
  install_dir: pkgdatadir / 'weights',
)

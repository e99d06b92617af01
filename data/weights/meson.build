install_data(
  '3x4.weights',
  '3x4-classic-coach.weights',
  '4x4.weights',
  '4x4-classic-2048.weights',
  '4x4-classic-beyond.weights',
  '4x4-edge.weights',
  '4x4-edge-coach.weights',
  '4x4-even.weights',
  '4x4-even-2048.weights',
  '4x4-even-beyond.weights',
  '5x5-classic-coach.weights',
  install_dir: pkgdatadir / 'weights',
)

subdir('desktop')
subdir('library')
subdir('model')
subdir('solver')

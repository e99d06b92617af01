subdir('model')
subdir('library')
subdir('desktop')
subdir('solver')

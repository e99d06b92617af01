subdir('desktop')
subdir('library')
subdir('solver')

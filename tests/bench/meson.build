subdir('library')
subdir('desktop')
subdir('solver')

# Each layer exports only its own folder, so an upward include fails to build.
subdir('core')
subdir('formats')
subdir('solver')
subdir('model')
subdir('model/library')
subdir('view')
subdir('app')
subdir('cli')

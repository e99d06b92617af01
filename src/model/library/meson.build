library_dep = declare_dependency(dependencies: [model_dep, sqlite])

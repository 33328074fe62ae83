subdir('boards')
subdir('desktop')
subdir('schema')
subdir('sounds')
subdir('themes')

settings_schema = files(app_id + '.gschema.xml')
install_data(settings_schema, install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
gnome.post_install(glib_compile_schemas: true)

# For programs that run from the build folder.
compiled_settings_schema = gnome.compile_schemas(depend_files: settings_schema)

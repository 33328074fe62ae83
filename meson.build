project('gizmoball', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=2'],
)

app_id = 'org.gizmoball.Gizmoball'

cc = meson.get_compiler('c')
add_project_arguments(
  # One result on every machine: a fused multiply-add rounds differently.
  '-ffp-contract=off',
  '-fno-math-errno',
  '-D_XOPEN_SOURCE=700',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    # Packing x and y into one register through the stack costs more than it saves.
    '-fno-tree-slp-vectorize',
    '-Wfloat-conversion',
    '-Wformat-security',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks have fixed signatures, and tables leave their optional members out.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

math_dep = cc.find_library('m', required: false)
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
xml_dep = dependency('libxml-2.0', include_type: 'system')
cairo_dep = dependency('pangocairo', include_type: 'system')
pango_fc_dep = dependency('pangoft2', include_type: 'system')
pixbuf_dep = dependency('gdk-pixbuf-2.0', include_type: 'system')
openal_dep = dependency('openal', include_type: 'system', required: get_option('apps'))
sndfile_dep = dependency('sndfile', include_type: 'system', required: get_option('apps'))
alsa_dep = dependency('alsa', include_type: 'system', required: false)
sdl_dep = dependency('sdl2', include_type: 'system', required: get_option('apps'))
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system',
  required: get_option('apps'))
has_apps = adwaita_dep.found() and openal_dep.found() and sndfile_dep.found() and sdl_dep.found()

pkgdatadir = get_option('prefix') / get_option('datadir') / meson.project_name()

config = configuration_data()
config.set_quoted('GB_APP_ID', app_id)
config.set_quoted('GB_VERSION', meson.project_version())
config.set_quoted('GB_DATA_DIR', pkgdatadir)
config.set_quoted('GB_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set10('GB_HAS_ALSA', alsa_dep.found())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
configure_file(output: 'config.h', configuration: config)

includes = include_directories('.', 'src')

gnome = import('gnome')

subdir('src')
subdir('data')
subdir('po')
subdir('editor/tools')
subdir('editor/files')
if has_apps
  subdir('ui')
  subdir('src/desktop')
  subdir('src/widgets')
  subdir('editor')
  subdir('player')
endif
if get_option('tests')
  subdir('tests')
endif

core_sources += files(
  'autoplayer.c',
  'forecast.c',
  'forecaster.c',
  'survey.c',
  'survey-run.c',
  'survey-summary.c',
  'verdict.c',
)

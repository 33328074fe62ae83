editor_sources += files(
  'area.c',
  'checks-page.c',
  'examiner.c',
  'forecast-button.c',
  'forecast-marks.c',
  'path-layer.c',
  'spread-chart.c',
  'survey-marks.c',
  'survey-page.c',
)

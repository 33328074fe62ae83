/* Faults of GTK that an application can only mend from the outside. */
#pragma once

/* Once, when GTK has started. */
void gb_gtk_faults_mend (void);


## File formats

# Follows the remedy of a read that failed.
import-suspect-encoding = The text was taken to be in { $encoding }, which may be the cause. If so, { -give } { OPTION("encoding") }.

from .correction import estimate_fine_tuned_curve as estimate_fine_tuned_curve
from .forecast import Forecaster as Forecaster

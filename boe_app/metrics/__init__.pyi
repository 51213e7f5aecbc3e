from .bootstrap import compute_f1_interval as compute_f1_interval
from .bootstrap import compute_gain_interval as compute_gain_interval
from .bootstrap import evaluate_predictions as evaluate_predictions
from .bootstrap import score_rows as score_rows

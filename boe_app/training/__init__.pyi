from .fine_tuning import fine_tune_model as fine_tune_model
from .trainer import train_model as train_model

scenes:
  default: {extends: island}

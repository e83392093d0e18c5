# The R baselines for fitting.py. Arguments: a directory with marks.txt and skills.txt, then model ids.
# Prints "id seconds log-likelihood" for each: the call alone, the best of up to three.
suppressMessages({library(CDM); library(mirt)})
arguments <- commandArgs(trailingOnly = TRUE)
marks <- read.table(file.path(arguments[1], "marks.txt"), na.strings = "nan")
skills <- as.matrix(read.table(file.path(arguments[1], "skills.txt")))
baselines <- list(
  dina = function() din(marks, skills, progress = FALSE),
  dino = function() din(marks, skills, rule = "DINO", progress = FALSE),
  ncrum = function() gdina(marks, skills, rule = "RRUM", progress = FALSE),
  gdina = function() gdina(marks, skills, progress = FALSE),
  # mirt's default grid ends at 6 logits, which cuts the tails off a widely spread group and so
  # fits another model. This one has as many points.
  rasch = function() mirt(marks, 1, "Rasch", verbose = FALSE, technical = list(theta_lim = c(-10, 10))),
  `2pl` = function() mirt(marks, 1, if (max(marks, na.rm = TRUE) > 1) "gpcm" else "2PL", verbose = FALSE),
  n3 = function() mdirt(marks, 3, nruns = 3, verbose = FALSE)
)
set.seed(1)
for (id in arguments[-1]) {
  times <- c()
  while (length(times) < 3 && sum(times) < 0.7) {
    times <- c(times, system.time(fit <- suppressMessages(baselines[[id]]()))[["elapsed"]])
  }
  cat("result", id, min(times), sprintf("%.3f", as.numeric(logLik(fit))), "\n")
}

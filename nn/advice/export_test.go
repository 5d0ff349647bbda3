package advice

var StableLimit = stableLimit

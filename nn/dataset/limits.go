package dataset

// The limits on a table. Each applies by itself.
const (
	MaxBytes   = 25_000_000 // of a file, or of what it unpacks to as a table
	MaxRows    = 200_000
	MaxColumns = 1_000
	MaxClasses = 100        // of a target column
	MaxOutputs = 512        // of the network
	MaxEncoded = 10_000_000 // rows × network inputs
)

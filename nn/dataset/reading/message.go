package reading

// A reader program serves one file. Its first message is the file's content,
// and each later one a Request. It answers each Request with Replies, of which
// the last has the Preview. Both are in the form of package wire.

// A Request asks for one reading of the file.
type Request struct {
	Options Options
	Whole   bool // send the Table too
}

// A Reply is progress, or else the result.
type Reply struct {
	Done    float64
	Preview *Preview
}

package reader

import (
	"reflect"

	"melonlab/nn/dataset/reading"
	"melonlab/nn/problem"
	"melonlab/nn/wire"
)

// Serve is the reader program: it answers the messages of package reading until they end.
func Serve(messages <-chan []byte, send func([]byte)) {
	file := New(<-messages)
	reported := 0.0
	file.Progress = func(done float64) {
		const step = 0.02
		if done >= reported+step {
			reported = done
			send(wire.Marshal(reading.Reply{Done: done}))
		}
	}
	var last *reading.Preview
	var lastOptions reading.Options
	for message := range messages {
		request, err := wire.Unmarshal[reading.Request](message)
		if err != nil {
			send(wire.Marshal(reading.Reply{Preview: &reading.Preview{Problem: problem.From(err)}}))
			continue
		}
		if last == nil || !reflect.DeepEqual(request.Options, lastOptions) {
			reported = 0
			last, lastOptions = file.Read(request.Options), request.Options
		}
		preview := *last
		if !request.Whole {
			preview.Table = nil
		}
		send(wire.Marshal(reading.Reply{Done: 1, Preview: &preview}))
	}
}

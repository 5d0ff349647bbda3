package reader

import (
	"testing"

	"melonlab/nn/dataset/reading"
	"melonlab/nn/wire"
)

func TestServe(t *testing.T) {
	messages := make(chan []byte, 4)
	messages <- []byte(clean)
	messages <- wire.Marshal(reading.Request{})
	messages <- wire.Marshal(reading.Request{Whole: true})
	messages <- wire.Marshal(reading.Request{Options: reading.Options{From: 3}})
	close(messages)
	var previews []*reading.Preview
	progress := 0
	Serve(messages, func(data []byte) {
		reply, err := wire.Unmarshal[reading.Reply](data)
		switch {
		case err != nil:
			t.Fatal(err)
		case reply.Preview != nil:
			previews = append(previews, reply.Preview)
		default:
			progress++
		}
	})
	if len(previews) != 3 || progress == 0 {
		t.Fatalf("%d previews and %d reports of progress", len(previews), progress)
	}
	if wantClean(t, previews[1]); previews[0].Table != nil || previews[0].Rows != 6 || previews[2].Rows != 5 {
		t.Errorf("the previews are %+v and %+v", previews[0], previews[2])
	}
}

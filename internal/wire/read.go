package wire

import (
	"io"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
)

// ReadList reads one list response and calls each for its items, in order,
// holding only one in memory. An item's Data is valid until each returns.
//
// An error from each ends the reading and is returned as it is. After any
// error, the items seen so far are only a part of the list.
func ReadList(r io.Reader, format Format, each func(Object) error) (Page, error) {
	named := func(o Object) error {
		if o.Name == "" {
			return errUnnamed
		}
		return each(o)
	}
	if format == Protobuf {
		return newProtoReader(r).list(named)
	}
	return newJSONReader(r).list(named)
}

// Event is one event of a watch.
type Event struct {
	Type watch.EventType
	// Object has only a ResourceVersion in a bookmark, and is zero in an error.
	Object Object
	// EndsInitial marks the bookmark that follows the last item of a streaming
	// list.
	EndsInitial bool
	// Status is what an error event holds, and nil in any other.
	Status *metav1.Status
}

// framer is the part of reading a watch that depends on the format.
type framer interface {
	// frame returns the next event's type, and its object as it was sent.
	frame() (watch.EventType, []byte, error)
	// object scans an object that frame returned.
	object([]byte) (Object, error)
}

// EventReader reads the body of a watch response.
type EventReader struct {
	format Format
	framer framer
}

// NewEventReader returns a reader of the events in r.
func NewEventReader(r io.Reader, format Format) *EventReader {
	if format == Protobuf {
		return &EventReader{format, newProtoReader(r)}
	}
	return &EventReader{format, newJSONReader(r)}
}

// Next returns the next event as soon as its last byte has arrived, or [io.EOF]
// if the input ends between events. The Data of the event's object is valid
// until the next call. The reader is of no use after an error.
func (r *EventReader) Next() (Event, error) {
	eventType, data, err := r.framer.frame()
	if err != nil {
		return Event{}, err
	}
	switch eventType {
	case watch.Added, watch.Modified, watch.Deleted:
		o, err := r.framer.object(data)
		if err != nil {
			return Event{}, err
		}
		if o.Name == "" {
			return Event{}, errUnnamed
		}
		return Event{Type: eventType, Object: o}, nil
	case watch.Bookmark:
		return r.bookmark(data)
	case watch.Error:
		status, ok := ParseStatus(data, r.format)
		if !ok {
			status = &metav1.Status{Message: "the watch failed, and the server did not say why"}
		}
		return Event{Type: eventType, Status: status}, nil
	default:
		return Event{}, malformed("an event is of no known type")
	}
}

func (r *EventReader) bookmark(data []byte) (Event, error) {
	o, err := r.framer.object(data)
	if err != nil {
		return Event{}, err
	}
	var partial metav1.PartialObjectMetadata
	if unmarshal(o, &partial) != nil {
		return Event{}, malformed("a bookmark has unreadable metadata")
	}
	return Event{
		Type:        watch.Bookmark,
		Object:      Object{Meta: Meta{ResourceVersion: o.ResourceVersion}},
		EndsInitial: partial.Annotations[metav1.InitialEventsAnnotationKey] == "true",
	}, nil
}

// ParseStatus decodes the body of a failure, and reports whether it is a Status.
func ParseStatus(data []byte, format Format) (*metav1.Status, bool) {
	var status metav1.Status
	if format == Protobuf {
		kind, message, err := unwrap(data)
		if err != nil || string(kind) != "Status" || status.Unmarshal(message) != nil {
			return nil, false
		}
		return &status, true
	}
	if unmarshalJSON(data, &status) != nil {
		return nil, false
	}
	// Some aggregated servers leave the kind out.
	if status.Kind != "Status" && (status.Kind != "" || status.Status != metav1.StatusFailure) {
		return nil, false
	}
	return &status, true
}

// shortIfEOF is for places where the input must go on.
func shortIfEOF(err error) error {
	if err == io.EOF { //nolint:errorlint // Only a bare EOF is a regular end.
		return io.ErrUnexpectedEOF
	}
	return err
}

// recycle empties buf for the next object. It lets go of a large one, lest a
// quiet watch hold on to the room of the largest object that it ever saw.
func recycle(buf []byte) []byte {
	if cap(buf) > 256<<10 {
		return nil
	}
	return buf[:0]
}

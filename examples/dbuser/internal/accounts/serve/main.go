// Serve runs the service of the dbuser example on loopback, with the token of its token.yaml.
package main

import (
	"log"
	"net/http"
	"time"

	"github.com/kubetend/tend/examples/dbuser/internal/accounts"
)

func main() {
	server := &http.Server{Addr: "127.0.0.1:8432", Handler: accounts.NewServer("example"), ReadTimeout: time.Minute}
	log.Print("serving on http://", server.Addr)
	log.Fatal(server.ListenAndServe())
}

// Saves shapes.ppm, says which renderer drew it, and quits.
import QtQuick 2.15
import QtQuick.Shapes 1.15
import QtQuick.Window 2.15

Window {
    width: 320; height: 240; visible: true

    component Blob: Shape {
        id: blob
        property var gradient
        width: 100; height: 100
        vendorExtensionsEnabled: true
        ShapePath {
            strokeColor: "navy"; strokeWidth: 5; joinStyle: ShapePath.RoundJoin
            fillColor: "orange"; fillGradient: blob.gradient
            PathSvg { path: "M12 12 L88 20 Q60 50 90 88 C60 100 40 60 14 86 Z" }
        }
    }

    Rectangle {
        id: page
        width: 320; height: 240

        Grid {
            columns: 3; padding: 10
            Blob { id: first }
            Blob {
                gradient: LinearGradient {
                    x1: 10; y1: 10; x2: 90; y2: 60
                    GradientStop { position: 0; color: "red" }
                    GradientStop { position: 1; color: "cyan" }
                }
            }
            Blob {
                gradient: RadialGradient {
                    centerX: 45; centerY: 45; centerRadius: 45; focalX: 35; focalY: 40
                    GradientStop { position: 0; color: "yellow" }
                    GradientStop { position: 1; color: "purple" }
                }
            }
            Blob {
                gradient: ConicalGradient {
                    centerX: 45; centerY: 45; angle: 30
                    GradientStop { position: 0; color: "green" }
                    GradientStop { position: 0.5; color: "white" }
                    GradientStop { position: 1; color: "green" }
                }
            }
            Shape {
                width: 100; height: 100
                vendorExtensionsEnabled: true
                ShapePath {
                    strokeColor: "#c0008040"; strokeWidth: 6; fillColor: "transparent"
                    strokeStyle: ShapePath.DashLine; dashPattern: [2, 1]
                    capStyle: ShapePath.FlatCap
                    PathSvg { path: "M10 20 L90 30 L20 85" }
                }
            }
            Item {
                width: 100; height: 100
                Item { // a turned clip goes through the stencil buffer
                    x: 20; y: 20; width: 60; height: 60; rotation: 25; clip: true
                    Blob { x: -5; y: -5 }
                }
            }
        }
    }

    Component.onCompleted: page.grabToImage(function (picture) {
        picture.saveToFile("shapes.ppm")
        console.log(first.rendererType === Shape.NvprRenderer ? "paths" : "triangles")
        Qt.quit()
    })
}

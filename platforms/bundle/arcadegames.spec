from platforms.bundle.freezing import freeze

freeze()

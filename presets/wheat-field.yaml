format: 1
description: Bright impasto in sky blue and gold
credit: Vincent van Gogh, Wheat Field with Cypresses (1889)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Vincent van Gogh, Wheat Field with Cypresses (1889)
  weight: 1.0
  code:
    fingerprint: 5e6f7f39a27b8b30
    picture: de97d7ab001b7bfc
    ks: -10
    style-size: 512
    values: |
      NVyvPzxj+T4Q1EE/ptkoPzRdsj5RsTQ/dA0CP+jDGb7UAJA+G+6QP5gLIEAmI4g/jPY0PxjkGL6u
      A4I+pLtFvkESYT+zeq0/a+SePzrwyD9cYz0/po3iPjzZbb7XDko/PjcBQL6zdj8IS2M+3BZDP3oA
      rj62Qx4/SvfGP671FD8T9Sg/Yy9SP+CZBj50EGE/bFxXPuokOD8I+pM9e2hjPxhyUD/X7Ow+eGtd
      vvJPKj9m4I4/NsUJP1SPYD+yGrw+7ozXPmJIHj8xgjg/5hVXP89Ncz+057o/AVnMP0gZRD/mYmo/
      wOetPriR0T5VAE8/WvfhPiqAQz+j5Eo/kMz3PkxXqz9cOEw/9LdnPzzc1D9gaXI+Vs2JP9nTCT+d
      dS8/FJZnP4i2wj77oAI/pklRP7cHJz8zznI/MLb4Ps6HOT+DD4E/HBL8PigcND/0ikG+EiS3PyYC
      gz8izwE/kLkPP2RNOD547Ps/AlQOQASrND8mMZs+2vtEP33zDD/NqhS/oNwkPqHrWz8yjoc+3dVc
      P598xz/0EHg+dlGTP1nsZj+E2GE/2olhPxAgyD6EQIc+/IlEPvBq3z5qzUw/VGFTPwh0Tz/Nyig/
      fPEPP83kgT+MH48+wIVbvCe0bD93riw/MM2BP+AaYT8uBaM+xM9pvnQoCz9Eqvg+k0G2P1jkBz/Y
      l3A/E3SnP7tOnD87pfA+vdoUP76A9z6gU8s841KlP5wChz7ceaI/XHkyPjESIz8DHR4/OtcUPySw
      bD4EaV4/ZkACP5COND28Z7o/rlCIv6h47j4MvD0/kvdbPxDJfj/ak9M+c6V+P3i9cD4mndg/Vq0H
      Py/nhj9Apaw9wqpLP/WvbD/qVmM/9ll9vygZMT9yCkw/gmXqPu71Fz8PcT4//jeMP+ls1D9cpr4/
      sVCOP7B/Hj8w3Ck/ICmcvbzsRj+28Kg/I/OFP5w3HT8IZOI9jeYeP7fgTD+7s9k/aNT4P5AOSz8Q
      lLk+NIS0PiQBhz9bhFo/2NHYP2aMtD5kMAQ/hmwXPzesMD/G1OU+iogvPycuMT+zZiY/SYABP9ac
      QD87Gwg/FLBNP9ICLj+0ky0/Lg7rPlsbfT+FooE/RFkhP++hRz88fCw/KsMZPx3PhT96NfY+NHEf
      P000GT/qqwY/OBE4P8YVNT/bK2o/wSceP/Y+Nz8+CiY/ND8ePzyUDz8Moj4/Iu4lP3wJNz/W5Dc/
      5MQQP/PiNT9MW9g+CuQQP4bcLj/oAyc//ywEPw3/MT/6Bh4/z6NAP/lGCT8a9Bw/A2tYP4biRD/G
      aVg/shSvPnjSWz/4Fpk+iJ3ePg9LXD/6u1o/PtL9PnD1Yz/bvTc/dsQpP/zz8T40fS4/WxsrP1Y4
      BT8XqAk/4Hc3P8z8UD9rwzA/UXQmP8pb7z4UgiI/OCOKPnIPLT+IynA/Zn2QPtxfOj+O4Bg/AUlF
      P/S6GD8ASDw/+zIMPyCuJz++GU8/rXUgP6CBNT8xSQo/WNPNPhzZNT9FO0s/eBNIP0uSaj+gbkw/
      tK/+PjhUZz9M5FU/8SVNP3ZDOT9UXhI/tugIP9CvJj82tO8+eObQPpy2Tj8VMjE/3FISP/zPVj++
      fiM/Mhy/PlZKKj+yrg4/9pZIPx6Djz7Nqk8/6DhLP+LUJj/eFO8+/k0KP50BSD8osTc/cfgAP4Dj
      Nz8DNDU/KGlpPppQAj97IBY/vREsP3P2Cz8LfiM/nXBtP6dqMD/G0uU+AsU0P/gR0j6lr4A/sLSG
      P0H7Ez//zyo/a15bP2E6hD8knUc/HHEKP8bfIj/g94E/0oyCP6iwhD/yRVY/Q9dGP87jPD/gFHg/
      SfCdP8YFUD/Eq3g/KCb7PnyuUD/s3Vs/Klk0Py5wOj8su2M/TmA3P+bFUj+uFBk/VwVSP+qsNT9K
      XWk/kmp6P7uERD+I01Y/1tFxP+DOaT9TtC4/RotXPx++Tz8Oxh0/FHtAP40vNj//rEw/Ac1mP44s
      Sj+rKo0/MWtnP6z1hz+2hWY/7NIqP6znPj/GgDk/YjMOP5LADj9OeYg/cMFKP+SWUz8GAxM/Z8lq
      PyiVWD/IDkY/6CN9P3tPfz9uWx0/CZuHP35pNj+HSmk/+OFYP6Izlj+YiQw/PIBUP3lxLT8PMDw/
      6dclP8RvRz+cQ0c/lhksP2w3Kj+4Rj4/TuynP+KgPj/sfWw///lSP2HbYD/VEy4/HL5zPypTST/4
      O3E/QgQ6P9QSQj8lsmY/lDxTP5CELD8oNiY/qopIPzxPRz+8dGo/euaHP1uncD/wNTw/McJFP3ru
      Tz/7E1c/9k0gP6W7az+wdl4/NlE5P3HMTD9YZls/5dhRP3YpVj+cKj0/3nsfP3HtVT/MIkg/sYZF
      P3CjiD+vN3c/dLFYPwtCWT8Mxx4/EU4gP5UxgD99Dio/D5JBP/KDGD+7kHQ/GsE6PxybUj9alHM/
      OHBSP+wjAz8pwZY/YRlRPwGybj/U0XE/5f9SP+HoeD/qXUI/pMVHP96pND9innY/t5VoP0+KhT8B
      5FI/QXlKP0TVSD8HXUo/AqVCP9D0Cz9a+H0/SDo+P+e4eT/5oEU/YQNjP55wEj+qJjc/7gUbP17W
      gD+RU28/GJuDPxBPJT8SmFg/m0kwP1ZWfT9M0Vg/xI9pP90IJz9sglI/gDNVP2f2Hj+Hz0Q/yXZK
      PzLATD9irjs/jcpMP9n/UT9soGM/VIAuP9wSKz+QbFw/90iCP865Oz/ugzQ/gE5kP2rqTT+h6BU/
      +UB2P0nRTT8IJyo/8oY1P+/uYT/ymFU/L4QqP7N4Uj8Z7Wc/SSWcP6rsfz/KPoY/l3c3P5znJj/A
      6kM/EIwVP3LigD95SkU/RhhKP06wbz9rYE8/9Cs2PyxESD8eaCg/we6APxZGVT+sMlE/ltVQP7Iu
      dD8A5II/kKFFP0KRUj+GdVM/x89WP8MyjD/SdUA/Pu9KP+C1Lj+lWn4/8HwtPzhGLj+jjEE/o001
      P0VRVD9bhUM/u4g4P1/fQT/Uags/MIMsP6j9RT+PrYU/7OZRPzCfbD9eiUU/YsQJPzE7dz+eJiw/
      kDinP/QIMD/qFD8/oWNXP65LfT+ofT8/Wk4/P+rRjD/1O1A/+lliP39qcT/mHr0/mpmmPypLYT/+
      VDo/vAOXPzt0JT9S2Pk+hKFDP4sOdz8LzHk/jDFLPw++FUAopHg/koA6P7LLdT/PgoE/geYeP9bM
      RT9QSnY/ksdEPwjqkz/MCY0/abiIPzrH/z4RPXw/gh5cPxTGpz9lZjM/s/qiPx5xFT9N4LE/EjZa
      PzaMcT/0nEo/4eJpP/WkWz/MBk4/G+BuP/q0aD82kIU/I0+JP4Ig6j73FpQ/fL0bP/bCmj++DEE/
      ZKiRP2nkoz/cUu8+ZOSXP2IDCj/YPm4/wtI2Px+ihz9kgVc/nMdnP/QrgT83rJA/fHY5P+5mbD/R
      v4E/nsx1PwRVaD9+MHk/J190PxqdJz9WoVQ/qnBiP7AIJT+IdTI/Vb9iP/neTT9sZ2c/2tqhP6rv
      Xj8xGKo/tlZaP6htSj8zIYc/CjuMP+HhnD8WE4E/f6mKPxeLcj/BZWg/+EoyPweNfD/4n/g/bt/D
      PwtPMj8s2RY/aMUZP6KfPD/Lo0s/EN+qP4GeTj+sfjU/O+pFP6M1dD97Uks/CjOIP3ulbz+QBKI/
      9vw4P84TTj+OtBA/JGgnP02VTT8ozaU/NAMrP1kgMz8EUJ0/+Bd4P/N/JD9Vfy4/uuLrPqp5YT/d
      zw0/gi84P4vCXD/ndWw/FwRgP3oZRz9CZ1o/liOkP85tij9qsIk/WBBZPxnTVz+fdQ0/M2zQP8lL
      gD94imM/0chdP4w+OD9yaWk/HCyWP0UhcT94GWA/EJCEP2CTgT9N7KA/ADGUPzj4wT98yWw/6LKK
      P+hMTD/VRUo/MMEUP2pOfz86t2U//N/GPyz3yD+THo0/MvP1PirCzD5OsKw/jD83PycapT8q52s/
      pM+FP9JiEz+SpIo/TqgwP48CfT8/LJM/15KQPw8raz+0Kgo/3eg7P7Ke7z6EdzI/MpBwP0bhwj9V
      S2E/khpiP5egQD8MvE4/VDvoPlfHOj8phos/5HxoP2n2gj/Av48/OlebP0y+kT/S2VU/Yk8iPzAz
      UD+owIk/h62xP1gYPD+6tmo/xpqrPuBDDj7ULHQ/bDvoPpidEz9yC50+BED7PjZ/YT+07Kk+IkD1
      PsCQqj56O7c+jb8ZPzsYAz9AHSk/UxNNPz4UNT9gtKk+DHMCv3gmcD+gjuI89TBVP+5SQz9wzFW+
      DL0kPyi++z5Vsrk/4JzGP+QOiT9l40c/urWGP7tgWT8UrpM/75liP5A1jD8oQRpAsOzzP7UonD+0
      Ao4/zJ8tP8OOhD+6TCQ/IHWiPuaSdD9M4/I/oFCsP/oeHz+4xpo/HhiuPyxxkj8oEnw/JLzYPg4t
      oD81Jlw/kk8aQH5Esj+JXp0/d6mRP9c9pzyAe/C8l+wCvtTbhz2OX1494ajCvcxgrb22fDq+2aUj
      vhx7ID9wAA+9F5VUvayvAT7rMEO9Z2Adva5PRr5kOGG+moo/vioi8z1vgW87gCvfvKm/6D3YT5+9
      vUcWPYjcXD6aTSg7qpRnvqd0rr3VMjm9yazQvHiGfTxXxNO9fwDMvSs4Fz4HwCq+W9BQPrsWH77T
      9lw+E6KrPX8LP70TkW6+NwWivKf/Xz3uZZy9G3nxvT59VL5vawm9cDQivo+dur2Q4Ra+KVsRvgRT
      Tj36EEo+W181vpqX1jxfX0Y9rxgPPi/p+zt4YaO+ub1/PeRlNr45jsI9lH44vgNnqL0h8Q8+AC8B
      vSuIE74goQq9H8gWPmwClT0rJ/+6FL1evg3eEb6NbLq9wU2IvKPDfDxypeA95oQPvd37wDufOT+9
      5NjFvG/HAb7k3eu99koHPG089b3Xq8m+CJMdPVcHWLziWeM9BeVivjvsAD42QTo+Z+YgvmfkXL4s
      Ee+93DJsvBH1lL3rI6y9h7iRvftrbb1eTXc95dzHvRSMHz2lM7I9ayaWvtAltT7sVTG9MFIQPkvO
      Gb6xOgk+wLK1vZSuc70dqsq+Z7hcPtJUpL6NwSU+OFH/vXI7ir70nB6+TIxaPRULHz7965g+kRFV
      PUkiBL5NBdG9nJ0OvTWTzLz8LXS9flxpvvy4Cb6+Cus+RnbKvbgUbDzpTeK8nkmFvgcvS74QzHC8
      t+7JvRtVZb1XTh0+HT3zvbVqwbwUOy++Li4svflTVb6ofOC9FgOCPV29Oj1lBGG+JXc3vt6uF710
      hYa+Sg1vvWTvf769//y8nnHwvZC3vL0taK29+VbZPaaRk76KAoe+wXt6vk7/M76rkNO+ILyUvaD0
      cr2sQIe+h94Kvi7pZL2zvAK9ub4VvuKeHb2yWSA94nXSPJ1hlD3YguS9Mbw8vp7jRjxf8mC+6DVH
      vg4bHzzfktI9+og2vrEWo75znMg8KlCmvdbfej2uFau9W48avgwwmD1Q6lm9BGUtvkUBeb6l9xG9
      DLtIvvwA4bouT7q9/HANO3zD7b1ZoM2+zCinvYmCAr79wvg8i7obvv0ZML7bYVq+qpsHvv71CL0A
      8fW9d9YEPTDxMj1+6Ie9IR1avb3vaL23zhu+pHDfvYjLFr7vZSS+oDI7vZCkHb0CeK69ex6TvTJj
      z73jkgW+vUZXvffkVr52Zlu+Xn79vJogQL5/LDw+6XG1vQnZgb4Xn02+Ggy6vrXpvL2Z5yc9HUua
      vcWXyb1gt2a+wYYxveELG758+u69wG7ivV5bkb721S2+7Z7hPC2EUr5PlTS+RRiDvpcRCD508J67
      4BgivsXA8LuvjwC+SJ2hPdhzLL4jH9K8PjZ3vhDTVj5xFA09MxuuvUz26L3YL4+8rSKpvEiKDD6R
      7s6+sPARvciJCT4JalU+pFfCval+ob2v/WK99Wg8viWNpb3R8/i9G+ZcvunPrD2YS5k9JalPvSMO
      072K2eC8Pp/TvVkXn73Or3a+O+9+PXeRuz1F8nW+siMqvsRguTwqcHi9ql6OvYX5Wb4KarE868B/
      vEFdJ76mtby90/1XPMRnFL5NXIe9mho3vnLvGD3mczG+MeFivXzFDL4Q4hy+HgPPvVMTCL4QtRa+
      h0tFPR0K9T3a4dm8bnaYvXRUX70qbcK75N6hu55icr3f/te9Q+h3PE9RRb1Xh6m83Xk4vk8vTr77
      vRG+SApDvcaEJL5loTu9wOusPMNtl77BH9a6qhKuvQSqe73G1Kq9oWAXvUKo5r16Vmu+iXjKvWTB
      ML68R3m77fszPiRhG760QKy8x+x2vSGImL3LwIi9N04Ivrn2vz0G0lc95PqnvQxU+70mOUO+ey22
      u4QQQTyrIgG9v8dAO7zBmLyALxG+B2XpvXQauDyDQAa+a+ZdPmPaK75GUG2+ZSk7voUuR70HM6E7
      VVFiPIT+Kr7pU0g9vBzJvZsDEL4faRo8mC56vaUnEr7UkQU+eQo9vg4bBL7ICzm+hRS9vFc6CD6U
      5vW98v+dvA5HB7z2xNA92X36vHdZbr1pOIC7GY2cPh/jVr4PYyU9IH0/Piy2tT3nJKu9wNG4Pqae
      Tj7OdQI+2KRwPGImY76VmsK9i2sFv98NmzxBfOC+D0ZjvjleVr5qAxW+yssYPudvErsJqDQ+bEcM
      vqiI0L5hPwY+WQT2PJ64aT6O7r2+f70Vvvkvlr5tJkS+YD8Jvi79VT7rwsM+O3ekvpK7yjw+p0M9
      9DdevWnsrT1ydAA+NazbvaLLhD7eHW6+zBP8PRRmgD0WsgQ+eaLZPZqjgT20UZK+fVGVPaqAJjy3
      xze+SMErvrWHoz23Vk6+RrzVvS9gab15TSI+9MLcPQnzqz1MxH498vsmvlcK170zk5K+fBQzvgkk
      m7016Jm9zDdlPv4Gzz0mF46+wZ2dPFecYD3WQG+/VMSLveTsij28YG++HUu7vKZCCD47BQg8d7fi
      vtlRKr55BJq+Z/5HvpLk3L67QAI+VDO/OzBUib4VGcw9HI8svv1n+r387pa9a5dnvmunnr4j1KI8
      fCXevvkT3L7WDIO+wxwsvpDfs77lSwW+W2aNPs2+yT1XPCi+ZaYOvsovlD1Rxhy+M7MdPtKvZb4N
      D2O+Yol+vm0JTr7wyjq+2ppJPaWiOL6Np6C+lL7UPctm7L6QlYG+YzKwvmWUx711fee77AqHvnLa
      4r1++qW+riYWvnW6U77km+k9vz8YvpPZ5z0kUWE+HT9uPonYhLzMDtY9j1A1vWRA+L1IPh09NDp4
      vRTwVr6/5WA+cfs5Pms5Rz73nvE+yIZTPg4ZMT462SO9l8tuPiQBxL20dQ4/LI2ivciuxD1A56Y+
      /s2YPs/08Dwsfde85aP7vTaxbz5zfCK9iPuxPaf3jD2brwe/U/Mqvt+v3TxaK74998xVvr3gab1c
      dZy9jmxlvD0qXr4Fpt0+OkkovmHNw7xa0hy+8bApv/rR773Du5M91j5TPcYzFz0DQzU+1oJqPhSp
      Gz3IDvk9uzWhvtgKrT3EGLe8IqmePiB1Mj4jk8U+PGOyvuJ95D0q6M09UpjgPrdTWL2Wgku+bSwC
      PIqdmLthq8o+cyfrPQJsrr4C+FC+3hXbPZymCL+ZLgC/wRBOO7YgDr6JZ2G+OFxdPhxSmD52Gyi+
      ehxZvkmQ/T4nrxE9WiDTvsbdvr1JAbU92DIcPsbqHD+lDjU+X1q0vbtdDT+mkKa+he7NvUwLkr7B
      0TC/p0Vuv6E3Rj6BFQo9YFljvsQNFb8uxB++FntaPr9pfT58c3m7f31lvrVRd74k2se+CcQOP0gl
      Yb4009y+4ooGv6WaFr+Zgs0+I04gvx8o9L6oD5e9lqNEv8M7bz6hinK+cYGnPbCMLL+2cJ6+SeF4
      v4wJyj6ypnQ9JwoePpQT9b5NX1c+3obOPfRNXD3dhs49iQ09Po28Kz70TVw9jbwrPuyemD4ALgE/
      BgsVP3frDz8=

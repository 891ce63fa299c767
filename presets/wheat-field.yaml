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
    fingerprint: 32345db69797d942
    picture: de97d7ab001b7bfc
    ks: -10
    style-size: 512
    values: |
      CUq9P5igiT7fcVE/IbtLP4qu5D5UDig/C8hFPwqzvb5Kdps+P5mdP/j3CED5YYE/orcSP5Q0Ab7A
      ZXg+sHTTvdQfdD8P/qo/aAN+P5KD0z9MmEs/ONZBPiD/Cb7FxKA/B4rrP/jYfT94Wcc+ONxuP9QE
      mT4ur+8+uk7BPzp1uj4RyTM/sexCP0ogNj9JJBU/wEd+PXge6z4oyIs9IrJoP5MAaj9X7BY/kGa8
      veAG+z4muLM/qg3CPrqqez/5bC0/SDfFPhZgBz+CVik/kgoPP5yPgD9kK9Q/q8KIPz50aj+jOJs/
      ngknP67e3z54q1w/z8MRP46xPz+utx8/racSPz26cj+/sFg/F/pEPyiq2T9A8To8iSJ5PzunIT9U
      QmI/5ONdP5gLhD44Qrs+sto5PyXzAz/Yqpw//XMVP6a6Xj+MKJE/LktLP12HKT90Cwc+/KcFQNQC
      fj/k9dU+YN8kPzi7jj6o1Mo/0joSQDF7Iz+UNZc+ysBfP4mNAz+sPcu+XDJHPvqrcj8ecMo+6mEk
      P7SXsT9Idws/EMzaP8UFKT+rJjg/jz2NP3Cj/T7a3oo+kMb1PSyDwz5arQ8/tOdSPzrJTT+6LQU/
      9SBfPwaxkj/oumY+gJZTPejJIz/NxSk/HPeJP0K3Xz8W0b4+NI+FvuiYIT8Eqd4+WpvHP9VeOT/8
      QnU/tYemP2fVhz9ssQw/alH+Pq6B2z4A/Oi6FqcBQBwpTD7yrEU/ojYKP0jKNj/59y0/7GIKP36E
      lD76xXQ/skklPxjeDj74vLc/f4hnv9Rmjj7uL6Y+TRBnP/O+hj/Qthk/bhieP7wykD58lb8/Dj31
      Pv1Pjz/gn+Y8T9M3PyM9Xz8aeic/zjJUvyhQMD/coWE/lhkJPyR9uj5G6WA/Y0yaPyr00z93qdc/
      nQaFP6KALT94L1o/IHPbPf1pJT9iCM4/OFyrP7YViD+IuDm+lI0WP2MqGj9aFfo/MEcEQEgaeD+Q
      YaY+NFIzPt7XUD9uLVI/ogYIQJDHzz5eOAo/q5BAP/hlNz9AgDQ/gSddP17XPz/vyis/PCz7PiDw
      Yj8wdwI/Jh5dPwAhHT+GpEs/3LtPP4Ccqz84maM/OPsvP4xYKD96+Eg/4K5LPwGETT/CUkw/okUv
      PxPtEz9YtlE/ZkZ0PyRzKz93XVs/fmw7P2pPUj/Ud0g/2Ls1P36mIz8flhc/2/U5P0pcOD8x7nE/
      mRQzP5TVPT804Rc/ts8/PzTBRz82hT4/Vu03PyDTHT/6PzI/2M1XPypINj/ZKhY/wcxNP+MfSz9A
      91o/9OyIPvgPND9yywc/SrMbPwSEUz88RGA/Kk1aP57GVz9S6T8/toImPwR56z7ojCM/vFRaP26x
      +z4koA4/hNwwP8PUbD+5jxw/nBIYP84IMT/MSxQ/stDdPhKuOT9Dwpo/xDi2PkkXQT+79jU/neSI
      PzZIQj/aKVI/M4xPPz0pLD86Z2o/RnoxP4AzOD+Upx8/dioCPzhjPD/YmDg/PMgzP2+DYT9iXSw/
      cn4MPyr/dz979HY/iZQ9P5haHj/KkRQ/cEP5PmQuJj++Ow0/Avz3PvKKTz/6sRM//i8JP/zNSz8y
      kDA/mW4ZP3E3Kj8ehiI/RqJAPxgf5z7R8UY/lldSPxqJzj5m0QU/poYkPxpSbD8RNWY/kCXEPrI2
      Tj8y7U4/oqcOPwtCKT9oujo/LhcyPzLUKz8rRyg/EM9mPxOobD8jwhc/jF4+P8xmMj/O0HU/9jV4
      P3XLRD/rvTw/ACdtP0aPhz9PBUE/1hg7P5fvTz9tjHM/MAqCP8XShj+DBGE//PpeP+DhPD9ZaG0/
      PCyJP6EnYj9ZC1k/tm0VPzZ4Xj9Oc30/hfNMP+6gWD9oB1c/2sdlP+3rfj/pEz4/e5lqP7ZyRD9m
      zlc/JxOJPxNybT8/9HY/UP6CP/yOfD8q1lc/YBBnP7HcYz/jxCk/r79lP76sRT8Qxmg/vCd2P5B7
      WD9g8pY/bDBkP2J1iz/ZuFs/+hUxP/LrQz+klWg/RRdKP2STFT95P4Q/mRFnP/6bTz/srEY/fqOJ
      P7Aegz+yUmU/APWVPxbHhD99S0A/Vo2XP8M3Tz/e5oI/IqVeP2YEkT9Qimw/tnxvPz7pWT9ypUw/
      7uQzP2VneT/ykGo/N+I9P7sQRD/2JVM/etGOP6cNQj9cU3M/Me95P5WceD82lV8/old2P8eiXz/w
      Q3A/9kcvP+ESaD8tB24/6fGAP3FjST/Bfjk/nr5VP/jvdD8z+Gs/l3eAP0hKbT+ulmk/eElKP2uj
      Wj+G12Q/mCpbP0zJhD+kEXQ/4pNWP3zMYD+tCXc/fRZiPyE7az8MQ0s/NspSPyxPeT9rsUk/yeF0
      P8rJhD80SIQ/TRtgP2QlZj9UZj8/uspXPw8deT/U/mI/6CxxP/qLIT9zoGc/n1ZTP0hnWj+8mHA/
      MqleP1muFD++TKk/7D9kP6vzXT84o4M/jYhgP8zBhT/NEk8/RkBvP+WZTj8iJIU/Qz9/P6Wqgj8B
      wWo/E1FPPweUVT+gzGE/rX1OP6pIHT9xz4U/i0+RPzSVjj9nqGU/iuBhP5CCQT/LaTo/kuQwPzyA
      gT+6A2U/7s+DP3YuQT8qXmI/FRNXP6n7dz+OCWI/3qhgP6hBST9KqmY/V5hlPykQTj/nlFc/WvJU
      P3xicD++wmI/WUuAP46qUj8lNnU/jEJSP2NzPz8oZmY/g4d0PyWlaD/RT3Y/bp94P745VD+QND0/
      a36HP0jhVz93LEw/fP9yPxaqUD9i2oA/FWl2P0iaXD/6OIA/G8+gP3jtbT/JtYE/i6xvPzDNQj94
      z1Q/AGstPzMoiT/scFY/Sm5dP9CUaz+bL30/0nRMP2ZLVj/HBVA/+uB3PzcDdD8ypXI/br12P4B/
      ej/CAmg/yDlZP6coZT/HGnk/+ixrP0MIkz9qATk/YnFMPzBNOz/f34g/YjAgP5fKTj/d5GQ/GntJ
      Pxrdez/FnX0/0MBJP+teaD8sGhw/gv1tP73PRD99nHo/1XZxPyYLZD/MdFA/Wn4zP6x5mD9K22A/
      DDaYP2gqZT8UD1I/wr9bP2zyhj/MP1c/W09NP8wWiz+yvVc/sihlP5ncPz9oGKc/ChuFPzL1bz/w
      2oY/BZB7P00SVT9lZSM/RHZZP+l0ij+W3Iw/z4FqPzrE+z+aIoY/FDJXP1R4lD/L948/YdkjPzQu
      VD+emJI/mi1XP4Ibcz/hfng/PmuOP8FNZT8N5H4/KvCWP2eoij+YkkU/0AmfP1S/Qj+IMsk/jniB
      P0yGhj9HCIA/qrk8P7wDgT/TVnI/gKdjP937oT8ddps/cLWTP06NND/im3Y/jJAuP77ZmT9rsmk/
      w3yQPzyc3T/L3Bs/sbeePw6/Hz9STY0/m6UaP8NNgD9luF4/uzFVP8tCeD/mqIg/Go9IP8t0aj+h
      cIs/ckqGPyLqaD+X9oE/md94P0YZNz9gpYY/9HJmP7YrJT/vRIM/AJddP967Nj8/E34/x3yzP+Y9
      fD/Xmqk/Tk+FP9LYTz9/eZY/7dGbP+YwhT9QTjQ/0diPP7fbjj+akk4/4GpBP9NCgD++cgVAiivA
      PzxgSz/kzxo/8RNQP/XgWD8Rs2o/Ak6cP+yhcT9hN08/4U8wP5w4Yz8+epw/muSDPx/uaj+4WbE/
      rDRrPzGKUD/euB4/ogxLP1bgOz+0GtE/VnU6P+EVQD/bU5k/qzmIP4rBgD/icTo/2UpbPyX5fT9p
      kFs//khJP5hNZz+IhoI/Q2CAP7RnNj/k7XE/3oqVP9IkhT/TgbA/iGRiP9rHZz+rEVE/l2a+PxP6
      bD/FBGA/jkh/P1n1lT+WI24/XmWIP75FWD8Q9nk/HCSdP3n7ez9n7YE/zWGmP/gl+z/2n2M//A9l
      P7aHUT8iZlE/TKVKP4Ugfj8l/Vo/gcbGP01u2D9Q0q4/QNU/P+ha7j5tx5k/ijpmPwcfgz/pNIc/
      d+KHPzyrPz8JDGE/ytB2P+Lbpz8+spI/uw6iP6rZlz/WIaM+vTeCP95Kdz/1pmY/37NbPyeqsT/c
      GFg/0s1dP0Nicj9BurM/Jk0XP3Yefz8wqIk/IhpQP3PwfT+hIIg/lSNlPxUFij/I8zk/RuYYP1Kj
      kT8445w/GgPAP/4UFT8ncx8/JDHDPgAZZj1LLCY/vh4bP8KCNj/QZts9nT4IP+z4Jj8SZIc+Amvh
      PmBnvD7MWO8+xAH9PnpDvD4h1EU/dDstP284Rz/64NM+hK/kvmyvND8Q5xG+1npBPy0ALD9QbWy+
      pI0kP8rFED+cxfE/RlWyP/iZpT+TqI8/tI6XP4Jhgj9u7qI/End1P/dRsz8EARJAaML5Pxu9mz+O
      DFE/ml2UPxPNrT/XeCw/znfYPqtAaz8KQ/w//MO3P1BZJz+cyso/rOafP+Ozuz+/85A/7vztPpek
      vj9Uthk/2CIhQL88nD87WqM/LbR+P8mLJT1sC569AueAOwDs7T0xCfK9yEyJvu/QKb7uDhi+je+S
      vg1X2z7c0Hy9dj+TvYJCuLrifxS+r+8OvpszVb4rfo+++JltvueuM70qGBq+U+jzPHszlzygDEa+
      F8LwvSACmz0nhNW9lfR/vhNi470xCsu9Gwivvf91ib2DGMC9Qd/VvR5u9L3c1kK+6+StPptJFr44
      6BA+JuWjPR2FG75i9mS+LJh+vWqDsDutNW6+gHNtvtl7dL6+RhW+KK4wvsSpKr7ZhlW+2ZByvkAA
      SL2MB4S8kQREvalLtzyLxDA9RXPVPYuPk712ubm+vPfrOrwegL5vJxq9iQuHvvCkGr4WcIa8EzKD
      vrQvLr6cAJW9xSd4vUhxuL3ffJ49Y6SkvsS417036s69DlIuvibiXT2DJRc98YiPPO9aoL3OHQy+
      q8HXPIlmBr6VCDy+VywrvZpOGr5dHL2+hta5vT6jAr6BQS4+w5GHvq25/b0gGgO9dVZDvv3Ipr5X
      s+a9YafQvFRCIL4dATS+OzdLvjyVS77cC1c8yRk2vpIYIL10V+k8+WMkvie6uD63cha+X91zPa4/
      I7005Qg9lNivvYaf9L0Bqqe+wJAnPLvtnL4Ifue8H4n8vS9ufr7eZCy9iPDkvC5/oj3S2iw+l7dO
      vd5P3L3btz6+VJ2FvcPS+r0C+xS+hR5evmVLyL0pc5s+zDNkvoRmjL0ncxq+IDsnvleskb3FuO69
      CxMRvuXk0rpw4o89IK1JvrE0Hb6yjym+2Za6vbUpDb7cgTC+wJaVvQncFzzbFzC+acPRvSDBsjnG
      aSu+NZBLvVnRkb5DQUG9OAOWvQyaJ76FCM69QTIgPV+KSL6/LZK9knpuvqY3I76Yibi+tXfIvZQb
      GLzY2YO+Qiy5vd8P2LwMLGi9BZ0Pvt6Geb1d0QC9qFGovXG1MLsNrK291lFcvv/25L3X5ji+bhIs
      vl7aAb7p1Dq8zMOtvffPhL7nGs+988exvdDaWb3+mBW+0qwLvuxK4zyvI5u9Q9sdvgs6lb7AExS+
      FBU9vkFgiDs998i8wlXYvXKuJbt4Cpu+a++gvEblq730N2W9LNPVvV9lkL3scy2+hNRDvhbIiL1O
      A8G9wvirvWvwMr7yoQO+8nZJvE3J2TqBZKq9hu+dvcp3z70kGLu9ybgAvgo9+L0sGiK9B978vbJ4
      Yb6dJVu9etb1vTQM1b3NIRy+keaPO7fMKb4T2xy9tzLWvaFATr6JpS6+hJpzvvEZ9L15Gbc8Dm4X
      vvYenr300ye+mo4+vcYZwL0U4Qq+dICLPaERKL7k5MC9eZMqvZtlVr58qS2+KcRQvkdN7rsOuh2+
      sXAZvnqNt71c/Qi+tdUdPWsoLL7n9YS9xC4Xvs8ZSz5nK9W9w1nZvZHncr1u64K9CdAHvCfcoz00
      Fru+TxeiPUWiCD75nno9ZiyVvVfZtL3Da5g8TXoIvgjevrzrBg6+tm5EvnFLgj3BKho98baEPDje
      Qr3Jg7a8vm29vYkTXb2PfHm+Qh1yu9j02z0vqnG9Un0CvjKzND2YvBC9M4KdvWC8cr4YhTs7bobK
      vC0KHr5JdIy8+icxvbUZEb5g2qi9zQI7vuGLgb1W09a9Us/AvFyKEL6j9AO+7K8Evsu1dr0ymbO9
      PBibPCBLp7uXXjg9oA6WvP7kWb38bcy91cRqvUemPb0AMba9lV5lPYNNDbyiPT+9sCI7vp1H7r1M
      ZiK+K+81u3nq2ryqOaK9WAU/PX5kG75G05m9z+/9vBqIor1zOAs9hDYWPXMXSL0IOEG+anTYveO1
      Qb47bZ48zCkWu8zHEb44zpm9ouJ1Pdu5rbzQmdg8WEXLvVHIKz1yEBU9LjYfvYWYA72PdyK+PvWW
      vag9JD2MG0S9APe+PTK95rx3TK68DMc6vYCcir1XoRG+DOywPU13Zb6EMwK+SfnFvX3Yp72WS8c8
      tVh7PG9ky71wHYo8/3Thve6kZr2ygrW9JpY9vG/Vor0hBKQ9Yh72vaxigr3dln+9SUjnvG35mD3Y
      pWO9/3yovGxtWb3bb4c9BhHjO6o4+byFpU09hJ2uPo4l0L1R2ZG9hlzoPRMlD72GRjo8cIBIPvbL
      YT7k3YA84WEbPbMr8zyKTJu9x3PZvm5opzw4LMO+/82Qvqa1AL6bK6i9oRaJPd+librOXUQ+E28f
      vlXq7r6vRxY+qVaQvcZ+eT4xVYG+SvXzvAHes75/AwK+f7HyvQEjrT1uDi8+0hSGvlczzLxaqzo+
      fcO1PBvnu7waOCU8oQrhvT4DAT6aRe++eXsBPs7Nrzwfb0c+vF7SvN89or3r3IK+XSEPPqZ8OT0s
      iQ6+eqbCvAbZCL2QYcy9R4wsvrky/70kfwQ9bx89PjAchb06l7k9P93KvcH2W70aXqO+vH1/vuIA
      Db4Ezhm+V0O4vJvgXT1z8Gy+1sJSvFlOgrsZ5iu/a7JHvQIcQb2XrkO+SkmxvdIM1j1anpm9NnQE
      vwJqPr2eF32+ErYrvpjfqr58fB49NvXdvdIhqL4fhFs9d9TvvZV0371mVii+B+4nvnhQpb5orCi+
      SffOvkoW876u5HG+KMIUvjqUOr631LG9cdwaPlhVyb1Khy2+TsoZvDPL4DywE429Tx9RPlnFmb6g
      3o2+U0I+vtSgCb4RhFe+YEaoPQJ3AL7z/YS+avSqPYovqb7cg3i+ElDKvhRCZ77ZF0Y9D0obvvJn
      Or7zbYO+/9CKvbA4JL7OSP49KWNhvRXVyTxoA9Y9ONStPlPM6j2fRII9oD//vbvPAr5pE4I953TF
      PKXt7L3LcNo9tgDdPSf4pj3nsbs+XjSBPYMw/D2Sdrq8uDnGPZur2r3hb88+8zvuvWd66LwIo58+
      +gpvPg8xCT0BB4e8oYHgvQ0kQj55HB69fBbePRKQtj0Iruq+6t4GvRIi2T34ogA9+prJvcyDPL4M
      5di7QkQLvmkqhb2tmLI+KPFPvmh/pj3tDT6+kdcivzES9L25xY8+zK6lPPTn1r05+JQ9VKXEPRwM
      CbwWI7890JbovQU9mT2Md+u9FOeHPiFvs719i1A+FwDBvrsiQDzCAjw92laMPpUuPr7A00m+phg4
      vss/Dr0LGpA+cLwhPn3Ao76gPjm+1fCjPmhsHb+dqyi/EDgOvt04gL0bya6+eeNaPkV02D5iEbe9
      kNP9vGPimT59Mo08zNcHv3C5gb6n+yS+TwaYPS6C/j5sDYw+xQg0PJ3vsz5u3Ru/EFsUvhYzlr5I
      iCS/1Yuov1f6dT7Vto4+CgU3vqS8n720ZLq+zhMQPk+0fj3vVvK9USXMvs3zoz7dtqG+FCnVPvHC
      GL5GhAy/PNMiv4USLb/w17M+MHZZv0F/b77xtgU8HjBVv+ZD7D0mxhq/E+qcvYjiIL9VR4C+dac7
      v6/4VT7+u/Y8DTZ+PjKSxL5NX1c+3obOPfRNXD3dhs49iQ09Po28Kz70TVw9jbwrPuyemD4ALgE/
      BgsVP3frDz8=
